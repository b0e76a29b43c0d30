from waveviz.cli.main import main

raise SystemExit(main())
