<!-- The night sky, as overlapping bands. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android" android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
 <path android:fillColor="#3C4690" android:pathData="M0,0h108V108H0z"/>
 <path android:fillColor="#3A438B" android:pathData="M0,24h108V108H0z"/>
 <path android:fillColor="#384086" android:pathData="M0,29h108V108H0z"/>
 <path android:fillColor="#353E81" android:pathData="M0,34h108V108H0z"/>
 <path android:fillColor="#333B7C" android:pathData="M0,39h108V108H0z"/>
 <path android:fillColor="#313877" android:pathData="M0,44h108V108H0z"/>
 <path android:fillColor="#2F3572" android:pathData="M0,49h108V108H0z"/>
 <path android:fillColor="#2C336E" android:pathData="M0,54h108V108H0z"/>
 <path android:fillColor="#2A3069" android:pathData="M0,59h108V108H0z"/>
 <path android:fillColor="#282D64" android:pathData="M0,64h108V108H0z"/>
 <path android:fillColor="#262A5F" android:pathData="M0,69h108V108H0z"/>
 <path android:fillColor="#23285A" android:pathData="M0,74h108V108H0z"/>
 <path android:fillColor="#212555" android:pathData="M0,79h108V108H0z"/>
 <path android:fillColor="#1F2250" android:pathData="M0,84h108V108H0z"/>
</vector>
