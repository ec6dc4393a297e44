from app.cli import main

if __name__ == "__main__":  # The printing process imports this too.
    main()
