"""The pipeline behind gRPC."""
