"""Facts to sentences, in French and English."""
