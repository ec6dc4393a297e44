"""What a pack needs beyond sound values: each check reads a draft, and yields its faults."""
