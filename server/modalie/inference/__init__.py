"""From a sentence to its words, tree and triggers, by one pass of the ONNX model."""
