"""The umpires’ own tools: announcements, prompts, rulings, calls and the debrief."""
