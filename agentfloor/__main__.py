from agentfloor.cli import main

main()
