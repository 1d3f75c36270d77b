"""The harbour of Nine Lives, by moonlight."""
