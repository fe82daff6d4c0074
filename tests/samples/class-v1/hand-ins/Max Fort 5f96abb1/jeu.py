import tkinter

batons = 18


def existe_coup(situation: int) -> bool:
    return situation > 0


fenetre = tkinter.Tk()
fenetre.mainloop()
