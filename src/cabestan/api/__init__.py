"""The library. Only what `cabestan` itself exports is promised: these modules may move."""
