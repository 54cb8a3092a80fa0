package android.content;

public interface DialogInterface {
    interface OnClickListener {
        void onClick(DialogInterface dialog, int button);
    }

    interface OnCancelListener {
        void onCancel(DialogInterface dialog);
    }
}
