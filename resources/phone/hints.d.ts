// A hint. casino_desktop/features/together/phone/hints.py makes it.

interface Hint { type: "hint"; revision: number; choice: Choice; advice: Said }
