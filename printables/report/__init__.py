"""What a finished game comes to: its report, and the charts that reports are drawn with."""
