"""Splitting an over-full folder into named groups.

After Lee, Kwon and Lee, "Document Clustering for Web Directory Service". Rows are pages, in the order of
their addresses, and a tie goes to the earlier row: so the same pages always give the same split.
"""
