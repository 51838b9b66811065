"""Reads a call for papers: a self-organising HMM, supported by date parsing, layout and consistency checks."""
