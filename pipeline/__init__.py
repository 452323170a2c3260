"""The stage functions, applying a correction, replay and the embedded runner. Nothing here knows Kafka."""
