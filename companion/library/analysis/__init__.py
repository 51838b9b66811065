"""Analysis follows a save: the queue, the analysers that read it, and the process that runs them."""
