"""Reads a call for papers: a self-organising HMM, with date parsing, layout and consistency checks."""
