"""The threads and processes that think for the bots and the coach."""
