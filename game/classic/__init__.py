"""What the stages are given for the Classic mode, on which the other modes build."""
