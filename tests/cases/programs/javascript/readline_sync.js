import keyboard from "readline-sync";

do {
  const secret = 1 + Math.floor(Math.random() * 40);
  let guess = keyboard.questionInt("Guess a number from 1 to 40: ");
  while (guess !== secret) guess = keyboard.questionInt(guess < secret ? "Too low: " : "Too high: ");
  console.log("You got it!");
} while (keyboard.keyInYN("Play again?"));
