"""The potting shed where the daily calendar hangs."""
