"""Installs WebKit, which is Safari's engine, with its WebDriver and a virtual screen."""

from scripts import tools

if __name__ == "__main__":
    tools.require_from_debian("webkit2gtk-driver", "xvfb")
