"""What the server and the pocket edition both know of the browser client."""

from pathlib import Path

WEB = Path(__file__).parent / "web"
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; font-src 'self'; manifest-src 'self'; base-uri 'self'"
)
