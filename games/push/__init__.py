"""Push messages to browsers and mobile apps. docs/push.md is the manual."""
