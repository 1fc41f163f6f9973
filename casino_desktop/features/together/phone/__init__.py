"""What a phone's page is sent."""
