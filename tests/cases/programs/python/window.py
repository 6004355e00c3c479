import random
import tkinter as tk

secret = random.randint(1, 100)


def check():
    n = int(box.get())
    label["text"] = "Too low" if n < secret else "Too high" if n > secret else "You win!"


root = tk.Tk()
label = tk.Label(root, text="A number from 1 to 100?")
box = tk.Entry(root)
for widget in (label, box, tk.Button(root, text="Try", command=check)):
    widget.pack()
root.mainloop()
