# Checks the lessons on every push. The points appear on the run's summary page.
name: tanks check
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    env:
      # Set the repository or organisation variable TANCHIKI to where pip finds the course: the
      # address of its wheel, or git+ and the address of its repository.
      COURSE: ${{ vars.TANCHIKI }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python -m pip install "${COURSE:?Set the repository variable TANCHIKI first.}"
      # Unfinished stages do not fail the run. To require one, add a step: tanks check 4
      - name: Check the lessons
        shell: bash
        run: |
          tanks check > "$RUNNER_TEMP/report.txt" || [ $? -eq 1 ]
          sed 's/^/    /' "$RUNNER_TEMP/report.txt" | tee -a "$GITHUB_STEP_SUMMARY"
