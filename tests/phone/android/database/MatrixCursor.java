package android.database;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** It holds one row. */
public final class MatrixCursor implements Cursor {
    public final Map<String, Object> row = new HashMap<>();
    private final List<String> columns;

    public final class RowBuilder {
        public RowBuilder add(String column, Object value) {
            if (columns.contains(column)) {
                row.put(column, value);
            }
            return this;
        }
    }

    public MatrixCursor(String[] columns) { this.columns = List.of(columns); }

    public RowBuilder newRow() { return new RowBuilder(); }
}
