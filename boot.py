"""Start-up choices."""
