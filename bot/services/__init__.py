"""What a person can ask for, with the rule on who may. Front ends stand on this alone."""
