"""Transport only: events, topics, the Faust agents, the publisher and consumers."""
