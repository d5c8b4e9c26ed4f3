#!/usr/bin/env python
from ohhell.cli import main

if __name__ == "__main__":
    main()
