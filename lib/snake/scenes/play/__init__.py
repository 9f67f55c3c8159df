"""The Play scene: its field, the motion on it, and the panels over it.

Without this file, the first release's scenes/play.py would hide the folder, if copied over.
"""
