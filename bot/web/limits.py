"""What one visitor, and all of them together, may take."""

LARGEST_MESSAGE = 8192  # bytes
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 10, 40
SOCKETS_A_PERSON = 4
MOST_SIGNING_IN = 2000
SIGN_IN_SECONDS = 10
LAUNCH_DATA_SECONDS = 24 * 3600
SILENT_SECONDS = 60  # a visible page speaks every 20 s
