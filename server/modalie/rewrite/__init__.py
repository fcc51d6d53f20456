"""From a source triple and the analysis of its sentence to a modality-aware triple."""
