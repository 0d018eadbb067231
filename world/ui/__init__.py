"""What every view draws with: colours, text and one small kit of panel parts."""
