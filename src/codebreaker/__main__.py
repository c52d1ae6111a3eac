from codebreaker.cli import main

main()
