// Stands in for the plainest uses of the package readline-sync. Any other use ends the program as
// a missing package does, so that HiLo does not judge a game that it has changed.

const say = (text) => require("fs").writeSync(1, text + "\n");
const readLine = require("prompt-sync")();

function missing() {
  say("Error: Cannot find module 'readline-sync'");
  process.exit(1);
}

const ask = (question, options) => (options ? missing() : readLine(String(question ?? "")).trim());

const askNumber = (parse) => (question, options) => {
  for (;;) {
    const number = parse(ask(question, options));
    if (!Number.isNaN(number)) return number;
    say("That is not a valid number.");
  }
};

exports.question = ask;
exports.prompt = (options) => ask("> ", options);
exports.questionInt = askNumber((text) => parseInt(text, 10));
exports.questionFloat = askNumber(parseFloat);
exports.keyInYN = (question, options) => ({ y: true, n: false })[ask(`${question} [y/n]: `, options)[0]?.toLowerCase()] ?? "";
exports.keyInYNStrict = (question, options) => {
  for (;;) {
    const answer = exports.keyInYN(question, options);
    if (answer !== "") return answer;
  }
};

// Node finds the names that a module may import only where they are spelt out like this.
exports.keyIn = exports.keyInPause = exports.keyInSelect = exports.getRawInput = missing;
exports.promptCL = exports.promptCLLoop = exports.promptLoop = exports.promptSimShell = missing;
exports.questionEMail = exports.questionNewPassword = exports.questionPath = missing;
exports.setDefaultOptions = exports.setPrompt = exports.setPrint = exports.setEncoding = missing;
exports.setMask = exports.setBufferSize = missing;
