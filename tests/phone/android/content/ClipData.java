package android.content;

import android.net.Uri;
import java.util.ArrayList;
import java.util.List;

public final class ClipData {
    public final List<Item> items = new ArrayList<>();

    public static final class Item {
        private CharSequence text;
        private Uri address;

        public Item(CharSequence text) { this.text = text; }

        public Item(Uri address) { this.address = address; }

        public CharSequence getText() { return text; }

        public Uri getUri() { return address; }
    }

    public ClipData(CharSequence label, String[] types, Item first) { items.add(first); }

    public void addItem(Item item) { items.add(item); }

    public int getItemCount() { return items.size(); }

    public Item getItemAt(int index) { return items.get(index); }
}
