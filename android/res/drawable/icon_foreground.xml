<!-- The red oni and the slash, inside the 66dp safe circle. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android" android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
 <group android:translateX="25.0" android:translateY="20.8" android:scaleX="0.5" android:scaleY="0.5">
  <path android:fillColor="#FDF4DF" android:pathData="M70,7c10.3,3.5 20,8.8 27.9,16.3c12.3,11.4 19.8,28.3 18.1,45.3c-1.8,15.5-11.5,29.5-24.6,37.7c-12.3,8.2-27,12.2-41.6,13.9c21.9-4.1 44.7-14.1 56.2-34.2c-17.4,27.9-53.4,34.3-83.8,34.7c10.8-1.3 21.6-3.6 31.9-7.4c13.9-3.3 27.8-8.9 37.9-19.3c-8.4,8.1-19.3,13.1-30.5,16.2c20.1-8.8 38-27.5 37.7-50.6c-0.2-21.1-13.5-39.6-29.2-52.6z"/>
  <group android:translateX="57" android:translateY="103" android:scaleX="0.68" android:scaleY="0.68" android:rotation="-7">
   <path android:strokeColor="#FDF4DF" android:strokeWidth="11" android:strokeLineJoin="round" android:pathData="M-42-48A12,12 0 0 1-48-70.5A14,14 0 0 1-33-91.7A14,14 0 0 1-10-101A14,14 0 0 1 14-101A14,14 0 0 1 36-90.7A14,14 0 0 1 50.3-69A12,12 0 0 1 45-46zM38-48q12-8 24-8c-1,14-8,26-22,28zM-40-28c-14-2-21-14-22-28q12,0 24,8zM0-82c24,0 39,12 42,32c2,8 6,16 5,26C44-4 22,4 0,4S-44-4-47-24c-1-10 3-18 5-26c3-20 18-32 42-32zM-16-80c0-20 6-40 20-56c0,20 6,38 7,56q-13,7-27,0z"/>
   <path android:fillColor="#1E1826" android:strokeColor="#1E1826" android:strokeWidth="5.4" android:strokeLineJoin="round" android:pathData="M-42-48A12,12 0 0 1-48-70.5A14,14 0 0 1-33-91.7A14,14 0 0 1-10-101A14,14 0 0 1 14-101A14,14 0 0 1 36-90.7A14,14 0 0 1 50.3-69A12,12 0 0 1 45-46zM38-48q12-8 24-8c-1,14-8,26-22,28zM-40-28c-14-2-21-14-22-28q12,0 24,8z"/>
   <path android:fillColor="#E5452F" android:pathData="M38-48q12-8 24-8c-1,14-8,26-22,28zM-40-28c-14-2-21-14-22-28q12,0 24,8z"/>
   <path android:fillColor="#B02A2C" android:pathData="M46-38q3-8 10-12q-3,8-10,12zM-46-38q-3-8-10-12q3,8 10,12zM42-31q10-1 15-8q-5,10-17,11zM-42-31q-10-1-15-8q5,10 17,11z"/>
   <path android:strokeColor="#1E1826" android:strokeWidth="6" android:strokeLineJoin="round" android:pathData="M0-82c24,0 39,12 42,32c2,8 6,16 5,26C44-4 22,4 0,4S-44-4-47-24c-1-10 3-18 5-26c3-20 18-32 42-32z"/>
   <path android:fillColor="#E5452F" android:pathData="M0-82c24,0 39,12 42,32c2,8 6,16 5,26C44-4 22,4 0,4S-44-4-47-24c-1-10 3-18 5-26c3-20 18-32 42-32z"/>
   <path android:fillColor="#B02A2C" android:pathData="M-33.5-69c-6,11-3,14-6.2,19.3q-4,11-3,19.7C-40-10-18-2 4-2q28,0 40.3-13.6C37-1.7 18.6,4 0,4C-22,4-44-4-47-24c-1-10 3-18 5-26q2-12 8.5-19z"/>
   <path android:strokeColor="#80528A" android:strokeWidth="1.8" android:strokeLineCap="round" android:pathData="M-33.7-75c-11,2-11-11-3.5-9.4q4,3.4 0,4.3M18.3-97.3c11-4 12,9 5,8.7q-4.5-2.5-0.5-4.3M42.5-86.7c9,8-2,15-4.7,8.8q0-5.5 3.5-2.7M-22.7-86.6c-8-9 4-15 6-8q0,5.5-4,2"/>
   <path android:strokeColor="#1E1826" android:strokeWidth="5" android:strokeLineJoin="round" android:pathData="M-16-80c0-20 6-40 20-56c0,20 6,38 7,56q-13,7-27,0zM-33-58l27,12q-2,12-14,11q-14-3-13-23zM33-58L6-46q2,12 14,11q14-3 13-23z"/>
   <path android:fillColor="#1E1826" android:pathData="M-28-26.5q28,7 56,0Q25-1.6 0-1.6T-28-26.5z"/>
   <path android:fillColor="#FDF4DF" android:pathData="M-16-80c0-20 6-40 20-56c0,20 6,38 7,56q-13,7-27,0zM-33-58l27,12q-2,12-14,11q-14-3-13-23zM33-58L6-46q2,12 14,11q14-3 13-23zM-23-24l13,2l-6,14zM23-24l-13,2l6,14z"/>
   <path android:fillColor="#E4CFB0" android:pathData="M-16-80q0-30 16-51q-13,21-13,47q12,6 23.8,1.4L11-80q-13,7-27,0z"/>
   <path android:fillColor="#CC9E60" android:pathData="M-14-93q11.5,3 23,0q-11.5,7-23,0zM-11-106q8.5,2 17,0q-8.5,6-17,0z"/>
   <path android:fillColor="#1E1826" android:pathData="M-40-69q20,3 38,20l-3,6l-35-15zM40-69v11L5-43l-3-6q18-17 38-20zM-17-49.4a5.4,5.4 0 0 1 0,10.8a5.4,5.4 0 0 1 0-10.8zM17-49.4a5.4,5.4 0 0 1 0,10.8a5.4,5.4 0 0 1 0-10.8z"/>
   <path android:fillColor="#EA9690" android:pathData="M-9-5q9-10 18,0q-9,3-18,0z"/>
  </group>
 </group>
</vector>
