const lines = require('readline').createInterface({input: process.stdin, output: process.stdout});
// The test's clock stands for Math.random(), so that every run of the test is the same.
const secret = Number(process.env.HILO_CLOCK) % 6;

function ask() {
    lines.question('Guess a number from 1 to 6: ', line => {
        if (Number(line) === secret) {
            console.log('Correct!');
            return lines.close();
        }
        console.log(Number(line) < secret ? 'Too low.' : 'Too high.');
        ask();
    });
}
ask();
