"""Latent semantic indexing, kept current by QR updating.

Park and Song, "LSI-Updating Application for Internet-based Information Retrieval"; the method is Zha and
Simon's. The term-by-document matrix is held as A ≈ P Σ Qᵀ.
"""
