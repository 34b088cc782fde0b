"""The verbs. Each picks a technique, feeds it in batches, and skips the work it can."""
