"""Keywords, similar pages and related words.

After Moon and Lee, "Keyword Extraction Using Modifying Relation to Improve Search Experience".
"""
