const keyboard = require("readline-sync");

const top = [10, 100][keyboard.keyInSelect(["easy", "hard"], "Which level?")];
const secret = 1 + Math.floor(Math.random() * top);
for (let guess; guess !== secret; ) {
  guess = keyboard.questionInt("Your guess: ");
  console.log(guess < secret ? "Too low." : guess > secret ? "Too high." : "Correct!");
}
