"""What surrounds Django in a running web process."""
