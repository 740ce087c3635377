"""Feedback was once stored by an app labelled "pages". Its migrations stay, because databases and
backups name them.
"""
