"""An evening: more people than seats play a cup or winner-stays. None of this needs a window."""
