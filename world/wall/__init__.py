"""The wall display: the whole floor beside the queue, in a window or streamed to a browser."""
