"""Small models on onnxruntime, the encoder, fingerprints and the Qdrant store."""
