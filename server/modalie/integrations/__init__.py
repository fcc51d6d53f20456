"""`judge` inside the libraries that build graphs with a language model. Each module needs the extra of its name."""
