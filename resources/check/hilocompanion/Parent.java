package hilocompanion;

import java.awt.Component;
import java.awt.Container;
import java.awt.HeadlessException;

/**
 * Stands for a JFrame that is only the parent of boxes, as many make one to bring those to the
 * front. With anything in it, it is a window like any other.
 */
public class Parent extends Container
{
    private static final long serialVersionUID = 1;

    public Parent() {}

    public Parent(String title) {}

    public void setTitle(String title) {}

    public void setAlwaysOnTop(boolean isOnTop) {}

    public void setUndecorated(boolean isBare) {}

    public void setResizable(boolean isResizable) {}

    public void setDefaultCloseOperation(int operation) {}

    public void setLocationRelativeTo(Component other) {}

    public void toFront() {}

    public void pack() {}

    public void dispose() {}

    @Override protected void addImpl(Component child, Object constraints, int index)
    {
        throw Companion.hidden(new HeadlessException());
    }
}
